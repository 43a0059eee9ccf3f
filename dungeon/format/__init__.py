"""World files: strict YAML, the schema, and the parts that a seed shuffles."""
