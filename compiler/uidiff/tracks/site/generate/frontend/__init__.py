"""Built-in front ends: linked pages whose controls work."""
