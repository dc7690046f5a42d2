def assert_refused(result, cause):
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (2, "", 1)
    assert cause in result.stderr
