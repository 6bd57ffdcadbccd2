"""The judge that needs no model: it compares what two renders paint, and never their markup."""
