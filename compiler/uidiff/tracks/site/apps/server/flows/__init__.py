"""What accounts do with records. Each module names its class `FLOW`."""
