"""World format, rule language, engine, command parser, solver, generator and scoring."""
