package style

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Theme returns the compact dark theme. It ignores the system's light or dark
// preference: effects are judged against a dark surround.
func Theme() fyne.Theme { return compactTheme{theme.DefaultTheme()} }

type compactTheme struct{ fyne.Theme }

var themeColors = map[fyne.ThemeColorName]color.NRGBA{
	theme.ColorNameBackground:          Panel,
	theme.ColorNameButton:              Field,
	theme.ColorNameDisabled:            TextOff,
	theme.ColorNameDisabledButton:      Header,
	theme.ColorNameError:               Error,
	theme.ColorNameFocus:               Faded(Accent, 0.3),
	theme.ColorNameForeground:          Text,
	theme.ColorNameForegroundOnPrimary: OnAccent,
	theme.ColorNameHeaderBackground:    Header,
	theme.ColorNameHover:               Faded(Text, 0.08),
	theme.ColorNameInputBackground:     Well,
	theme.ColorNameInputBorder:         Grid,
	theme.ColorNameMenuBackground:      Header,
	theme.ColorNameOverlayBackground:   Header,
	theme.ColorNamePlaceHolder:         TextDim,
	theme.ColorNamePrimary:             Accent,
	theme.ColorNameScrollBar:           Faded(TextDim, 0.5),
	theme.ColorNameScrollBarBackground: Clear,
	theme.ColorNameSelection:           Faded(Accent, 0.35),
	theme.ColorNameSeparator:           Divider,
	theme.ColorNameShadow:              Faded(Divider, 0.4),
	theme.ColorNameWarning:             Warning,
}

var themeSizes = map[fyne.ThemeSizeName]float32{
	theme.SizeNameCaptionText:     SmallTextSize,
	theme.SizeNameHeadingText:     16,
	theme.SizeNameInlineIcon:      IconSize,
	theme.SizeNameInnerPadding:    3,
	theme.SizeNameInputBorder:     1,
	theme.SizeNameInputRadius:     Radius,
	theme.SizeNameLineSpacing:     2,
	theme.SizeNamePadding:         Gap,
	theme.SizeNameScrollBar:       7,
	theme.SizeNameScrollBarSmall:  3,
	theme.SizeNameSelectionRadius: Radius,
	theme.SizeNameSubHeadingText:  13,
	theme.SizeNameText:            TextSize,
}

func (t compactTheme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	if c, ok := themeColors[name]; ok {
		return c
	}
	return t.Theme.Color(name, theme.VariantDark)
}

func (t compactTheme) Size(name fyne.ThemeSizeName) float32 {
	if size, ok := themeSizes[name]; ok {
		return size
	}
	return t.Theme.Size(name)
}
