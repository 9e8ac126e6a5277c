"""The pretend disk of support/disk.c, and power cuts."""

import contextlib
from pathlib import Path

SECTOR = 4096


class Disk:
    def __init__(self, build, folder, delay_ms=0):
        self.folder = folder
        folder.mkdir()
        self.environment = {
            "LD_PRELOAD": str(build / "tests/support/libdisk.so"),
            "SK_DISK": str(folder),
            "SK_SYNC_DELAY_MS": str(delay_ms),
        }

    @contextlib.contextmanager
    def syncs(self, how):
        """Makes them "hang" or "fail"."""
        (self.folder / how).touch()
        try:
            yield
        finally:
            (self.folder / how).unlink()

    def has_held_the_main_thread(self):
        """Since the last time that this was asked."""
        mark = self.folder / "main-thread"
        held = mark.exists()
        mark.unlink(missing_ok=True)
        return held

    def cut_power(self, archive, dice=None):
        """For a program that was killed. What it had not synced is lost; with `dice`, each sector
        of that may have reached the disk all the same."""
        Path(f"{archive}-shm").unlink(missing_ok=True)
        for file in (Path(archive), Path(f"{archive}-wal")):
            copy = self.folder / file.name
            kept = bytearray(copy.read_bytes() if copy.exists() else b"")
            written = file.read_bytes()
            luck = dice.choice([0, 0.5, 0.95]) if dice else 0
            for start in range(0, len(written), SECTOR):
                if luck and dice.random() < luck:
                    sector = written[start : start + SECTOR]
                    kept += bytes(max(0, start - len(kept)))
                    kept[start : start + len(sector)] = sector
            file.write_bytes(kept)
            copy.write_bytes(kept)
