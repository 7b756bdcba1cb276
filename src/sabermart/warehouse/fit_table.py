"""The layout that every `fit_*` model shares: what SQL needs to know of the stored fits."""

import json
from datetime import datetime
from typing import Any

import pyarrow as pa

from sabermart.fits.store import TERMS, Card, Fit


def _list_of(**fields: pa.DataType) -> pa.DataType:
    return pa.list_(pa.struct(fields))


_text, _count, _number = pa.string(), pa.int32(), pa.float64()

FIT_TABLE = pa.schema(
    {
        "model_name": _text,
        "family": _text,
        "season": _count,
        "is_fitted": pa.bool_(),
        "reason": _text,
        "source": _text,
        "model_id": _text,
        "code_module": _text,
        "code_version": _text,
        "settings": _text,
        "training_seasons": pa.list_(_count),
        "training_games": _count,
        "training_rows": _count,
        "fitted_at": pa.timestamp("us"),
        "fit_seconds": _number,
        "changed_share": _number,
        "evaluations": _list_of(
            submodel=_text,
            loss_name=_text,
            held_out_rows=_count,
            loss=_number,
            constant_loss=_number,
            gain_std_error=_number,
            calibration=_list_of(outcome=_text, bin=_count, rows=_count, predicted=_number, observed=_number),
        ),
        "terms": _list_of(submodel=_text, term=_text, level=pa.int64(), estimate=_number, std_error=_number),
    }
)


def fitted_row(fit: Fit, changed_share: float | None) -> dict[str, Any]:
    fitted_at = datetime.fromisoformat(fit.card["fitted_at"])
    details = {"is_fitted": True, "fitted_at": fitted_at, "changed_share": changed_share, "terms": fit.read(TERMS)}
    return _row(fit.card) | details


def unfitted_row(card: Card, reason: str) -> dict[str, Any]:
    return _row(card) | {"is_fitted": False, "reason": reason}


def _row(card: Card) -> dict[str, Any]:
    return card | {"settings": json.dumps(card["settings"])}
