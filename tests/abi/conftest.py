import pytest

import baracuda_sys


@pytest.fixture(params=["cpu", "cuda"])
def built(request):
    """The name of each library, for tests that need it built but need no GPU."""
    if not baracuda_sys.PATHS[request.param].exists():
        pytest.skip("the CUDA library is not built; set CUDA_ARCHS to build it")
    return request.param
