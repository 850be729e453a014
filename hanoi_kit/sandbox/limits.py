"""What a child may use, and how it signals."""

from hanoi_kit.sandbox.child.protocol import MEGABYTE

MEMORY_LIMIT = 512 * MEGABYTE
FILE_LIMIT = 16 * MEGABYTE
FOLDER_LIMIT = 2 * FILE_LIMIT
TOTAL_CPU_SECONDS = 60

POLL_SECONDS = 0.1
MOST_POLLS = 12_000
"""Only a child that is stopped, or gets next to no processor, lasts these twenty minutes."""

BELL = b"\a"
"""A child sends this byte when its reply is complete."""
EXIT_DISK_FAULT, EXIT_NO_MEMORY = 213, 214
"""The exit status of a child that cannot even reply."""
