"""The checks, one a module. Each is registered in `audits.audit`."""
