"""The networks are scikit-learn's, however they are sped up or stored."""

import numpy as np
from scipy.special import softmax
from sklearn.neural_network import MLPClassifier, _base

from sabermart.estimators.stored_network import layers_of, network_log_odds


def test_a_stored_network_predicts_as_an_untouched_scikit_learn_one_does(monkeypatch):
    random = np.random.default_rng(0)
    features = random.normal(size=(2_000, 5))
    labels = (features[:, :3] + random.normal(size=(2_000, 3))).argmax(axis=1)

    def fitted():
        return MLPClassifier((8, 4), batch_size=20, random_state=0).partial_fit(features, labels, classes=[0, 1, 2])

    ours = network_log_odds(layers_of(fitted()), len(features), features.__getitem__)
    monkeypatch.setitem(_base.DERIVATIVES, "relu", _base.inplace_relu_derivative)
    np.testing.assert_allclose(softmax(ours, axis=1), fitted().predict_proba(features), atol=1e-12)
