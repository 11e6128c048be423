"""Models of variables, and the kinds that stand on one."""
