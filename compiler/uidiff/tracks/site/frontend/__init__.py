"""The second level: linked pages whose controls work."""
