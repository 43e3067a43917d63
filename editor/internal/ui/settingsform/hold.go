package settingsform

// holdLines says, under a hold in an effect that also loops, how the two take turns.
func holdLines(at settingRef) []line {
	if s, ofEffect := at.settings.(effectSettings); !ofEffect || at.path != "hold" || !s.doc.Effect().Loop {
		return nil
	}
	lines := []line{
		{name: "hold.first", label: "Hold rules until the game releases it."},
		{name: "hold.then", label: "After the outro, Loop starts it again."},
	}
	for i := range lines {
		lines[i].path, lines[i].indent = at.path, 1
		lines[i].help = "With Loop on, every lap waits at the hold. Turn Loop off for an effect that ends after its outro."
	}
	return lines
}
