package widgets

// Choice shows one of several options, and a menu of them all when tapped.
type Choice struct {
	Button

	options  []string
	selected int
}

// NewChoice returns a Choice of options, with the first selected.
func NewChoice(options []string, help string, chosen func(index int)) *Choice {
	c := &Choice{options: options, selected: -1}
	c.ExtendBaseWidget(c)
	c.Help = help
	c.OnTapped = func() {
		items := make([]MenuItem, len(options))
		for i, option := range options {
			items[i] = MenuItem{Label: option, Help: c.Help, Checked: i == c.selected, Action: func() {
				c.SetSelected(i)
				chosen(i)
			}}
		}
		ShowOptionsBelow(c, items)
	}
	c.SetSelected(0)
	return c
}

// Selected returns the index of the option shown.
func (c *Choice) Selected() int { return c.selected }

// SetSelected shows the option at index, or none if there is no such option.
func (c *Choice) SetSelected(index int) {
	c.selected = index
	if index >= 0 && index < len(c.options) {
		c.SetText(c.options[index])
	} else {
		c.SetText("")
	}
}
