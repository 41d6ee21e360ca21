"""How a task's samples look in `inspect view`."""

from collections.abc import Sequence

from inspect_ai.viewer import (
    SampleScoreView,
    ScoreColorScale,
    TaskSamplesColumn,
    TaskSamplesSort,
    TaskSamplesView,
    ViewerConfig,
)


def score_columns(scorer: str, low: Sequence[str], high: Sequence[str], hidden: Sequence[str] = ()) -> ViewerConfig:
    """Sortable, colored columns for the keys that are good when `low` and when `high`, worst samples first."""
    scales = {
        **dict.fromkeys(low, ScoreColorScale(palette="good-low", min=0, max=1)),
        **dict.fromkeys(high, ScoreColorScale(palette="good-high", min=0, max=1)),
    }
    view = TaskSamplesView(
        name="Samples",
        columns=[
            TaskSamplesColumn(id="sampleId"),
            TaskSamplesColumn(id="input"),
            *(TaskSamplesColumn.score(scorer, key) for key in scales),
            *(TaskSamplesColumn.score(scorer, key, visible=False) for key in hidden),
            *(TaskSamplesColumn(id=id, visible=False) for id in ("target", "answer", "tokens", "duration")),
        ],
        sort=[TaskSamplesSort.score(scorer, next(iter(scales)), dir="desc" if low else "asc")],
        score_color_scales=scales,
        color_scales_enabled=True,
    )
    return ViewerConfig(task_samples_view=view, sample_score_view=SampleScoreView(default="chips"))
