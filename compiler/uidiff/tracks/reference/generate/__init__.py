"""From pages to a task: its references, request, keypoints, cases and solution."""
