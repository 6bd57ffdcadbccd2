"""Chat endpoints and image embeddings."""
