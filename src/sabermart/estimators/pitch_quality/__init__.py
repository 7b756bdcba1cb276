"""StuffPro and PitchPro: what a pitch should be worth, from how it was thrown."""
