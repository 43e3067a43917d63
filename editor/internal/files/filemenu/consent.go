package filemenu

import (
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/ui/dialog"
	"github.com/fxeditor/fxeditor/internal/assets/project"
)

// AskConsent names the files that an effect may not touch unasked, and calls allow if the user agrees.
// Enter cancels, so that nobody agrees by habit.
func (c *Controller) AskConsent(title string, needed *project.ConsentError, allow func()) {
	lines := strings.Split(needed.Error(), "\n")
	for i, line := range lines {
		if file, isFile := strings.CutPrefix(line, "  "); isFile {
			lines[i] = "•  " + file
		} else {
			lines[i] = "\n" + strings.ToUpper(line[:1]) + line[1:]
		}
	}
	advice := "An effect may come from anyone, so allow this only if you expect it.\n"
	if len(needed.Reads)+len(needed.Writes) == 0 {
		advice = "These may belong to another effect, such as one that this is a copy of. To keep both, give this export another path.\n"
	}
	dialog.Ask(c.canvas, title, advice+strings.Join(lines, "\n"),
		dialog.Answer{Label: "Allow", Action: allow}, dialog.Answer{Label: "Cancel"})
}
