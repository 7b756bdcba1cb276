"""A stored network predicts as scikit-learn's did."""

import numpy as np
import pytest
from scipy.special import softmax
from sklearn.neural_network import MLPClassifier

from sabermart.estimators.stored_network import ACTIVATIONS, layers_of, network_log_odds


@pytest.mark.parametrize("activation", ACTIVATIONS)
def test_a_stored_network_predicts_as_the_fitted_one_does(activation):
    random = np.random.default_rng(0)
    features = random.normal(size=(2_000, 5))
    labels = (features[:, :3] + random.normal(size=(2_000, 3))).argmax(axis=1)
    fitted = MLPClassifier((8, 4), activation, batch_size=20, random_state=0).partial_fit(
        features, labels, classes=[0, 1, 2]
    )
    stored = network_log_odds(layers_of(fitted), activation, len(features), features.__getitem__)
    np.testing.assert_allclose(softmax(stored, axis=1), fitted.predict_proba(features), atol=1e-12)
