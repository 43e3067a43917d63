package settingsform

import "github.com/fxeditor/fxeditor/editor/internal/ui/widgets"

func boolLines(b binding[bool]) []line {
	return []line{b.line(checkCell(b.settingRef, b.get(), b.apply))}
}

func checkCell(at settingRef, checked bool, changed func(bool)) cell {
	return newCell(at, "", func() *widgets.Checkbox { return widgets.NewCheckbox("", changed) },
		func(box *widgets.Checkbox) { box.SetChecked(checked) })
}
