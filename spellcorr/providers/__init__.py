"""What a corrector is plugged into: the word providers, the bigram provider, and the model behind them."""
