"""The pages that `backtest --html` and `backlog --html` write."""
