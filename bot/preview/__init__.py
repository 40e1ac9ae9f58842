"""The page that `backtest --html` writes: what dejabug would have done on a tracker."""
