"""The `website` level: an application, its requirements and its workflows, from a description in the spec."""
