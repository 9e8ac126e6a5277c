from api.harness import serve, server  # noqa: F401
