"""The real local models, loaded once for all the tests that need them."""

from lambdas.adapters.models import LocalModels, assemble, cache_folder

MODELS = LocalModels(cache_folder(), assemble)
