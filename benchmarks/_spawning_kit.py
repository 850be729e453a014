"""The `hanoi-kit` command on the back end that Windows uses."""

from hanoi_kit import cli
from hanoi_kit.sandbox.process import supervisor
from hanoi_kit.sandbox.process.spawning import SpawningLauncher

supervisor.DefaultLauncher = SpawningLauncher
cli.main()
