"""The agent behind `--model`: a chat model that acts through tags in its replies."""
