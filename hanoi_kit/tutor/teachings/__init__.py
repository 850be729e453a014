"""What the hints say about each general mistake. The worked examples give no task away."""

from hanoi_kit.tutor.teachings import flow, loading, objects, values

TEACHINGS = loading.TEACHINGS | objects.TEACHINGS | values.TEACHINGS | flow.TEACHINGS
