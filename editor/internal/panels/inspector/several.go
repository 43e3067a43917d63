package inspector

import "github.com/fxeditor/fxeditor/editor/internal/ui/settingsform"

// SetSelectionActions gives the buttons above the settings of several rows their work.
func (p *Panel) SetSelectionActions(actions settingsform.SelectionActions) {
	p.form.SetSelectionActions(actions)
}
