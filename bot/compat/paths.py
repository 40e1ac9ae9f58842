"""Where the names of each released module are now."""

MOVED: dict[str, tuple[str, ...]] = {
    "bot.history.archive": ("bot.tracker.archive",),
    "bot.history.bags": ("bot.history.term_arrays",),
    "bot.history.clock": ("bot.tracker.moments",),
    "bot.history.cues": ("bot.history.label_features",),
    "bot.history.features": ("bot.ranking.features",),
    "bot.history.habits": ("bot.history.label_habits",),
    "bot.history.mentions": ("bot.tracker.references",),
    "bot.history.model": ("bot.ranking.model",),
    "bot.history.proposals": ("bot.answers.proposals",),
    "bot.history.ranking": ("bot.ranking.rank",),
    "bot.history.reasons": ("bot.ranking.reasons",),
    "bot.history.records": ("bot.tracker.records",),
    "bot.history.relations": ("bot.tracker.relations",),
    "bot.history.remarks": ("bot.answers.sentences",),
    "bot.history.repeats": ("bot.ranking.repeats",),
    "bot.history.rest": ("bot.tracker.rest",),
    "bot.history.search": ("bot.ranking.search",),
    "bot.history.workarounds": ("bot.answers.workarounds",),
    "bot.service.slash": ("bot.tracker.slash_commands",),
}
