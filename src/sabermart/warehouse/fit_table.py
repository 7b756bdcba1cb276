"""The layout that every `fit_*` model shares."""

import pyarrow as pa
from duckdb import DuckDBPyRelation

from sabermart.estimators.base import Artifacts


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
        "games": _list_of(game_pk=pa.int64(), season=_count, digest=pa.uint64(), rows=_count),
        "artifacts": _list_of(name=_text, contents=pa.binary()),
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


def stored_artifacts(fits: DuckDBPyRelation, model_id: str | None = None) -> Artifacts:
    """The files of one fit, or of a pooled model's only fit. Empty when it is not fitted."""
    chosen = fits.filter(f"model_id = '{model_id}'") if model_id else fits
    return dict(chosen.select("unnest(artifacts, recursive := true)").fetchall())
