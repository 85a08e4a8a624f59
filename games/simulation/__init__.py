"""Many bot matches summed up in a report, and one finished match judged move by move."""
