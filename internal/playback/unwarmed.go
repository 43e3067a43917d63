package playback

// WithoutPrewarm gives the same program, but one that starts with no particles from before time 0.
func (p *Program) WithoutPrewarm() *Program {
	cold, fx := *p, *p.effect
	fx.Prewarm = 0
	cold.effect = &fx
	return &cold
}
