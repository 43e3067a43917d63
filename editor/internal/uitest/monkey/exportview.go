package monkey

// The key shows the export in the view. Its button and the pixel-art settings are among the export panel's controls.
func init() { windowKeys = append(windowKeys, "shift+x") }
