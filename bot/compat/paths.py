"""Where the names of each released module are now."""

MOVED: dict[str, tuple[str, ...]] = {
    "bot.history.archive": ("bot.tracker.archive",),
    "bot.history.clock": ("bot.tracker.moments",),
    "bot.history.mentions": ("bot.tracker.references",),
    "bot.history.records": ("bot.tracker.records",),
    "bot.history.relations": ("bot.tracker.relations",),
    "bot.history.rest": ("bot.tracker.rest",),
    "bot.service.slash": ("bot.tracker.slash_commands",),
}
