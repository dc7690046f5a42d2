def differences(then, now, path=""):
    """Where today's JSON is not the release's. Only new keys are allowed."""
    if isinstance(then, dict) and isinstance(now, dict):
        gone = [f"{path}.{key} is gone" for key in then if key not in now]
        return gone + [each for key in then if key in now for each in differences(then[key], now[key], f"{path}.{key}")]
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return [each for at in range(len(then)) for each in differences(then[at], now[at], f"{path}[{at}]")]
    same = then == now and isinstance(then, bool) == isinstance(now, bool)
    return [] if same else [f"{path} was {then!r} and is {now!r}"]
