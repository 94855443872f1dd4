"""What the host saw in Foundry: the documents, the settings and the sender."""
