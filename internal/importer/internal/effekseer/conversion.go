package effekseer

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/effekseer/tree"
)

// fps is the frames in a second.
const fps = 60

// A conversion is one file on its way to a draft.
type conversion struct {
	draft   *draft.Draft
	project *tree.Element
	// version is the editor's that saved the file, in hundredths: 162 for 1.62.
	version int
	losses  []loss
	rows    []*row
	looks   looks
}

var versionNumber = regexp.MustCompile(`^(\d)\.(\d)(\d?)`)

// toolVersion gives a version such as "1.6" or "1.50β4" in hundredths. The earliest files have none.
func toolVersion(text string) int {
	found := versionNumber.FindStringSubmatch(text)
	if found == nil {
		return 0
	}
	version, _ := strconv.Atoi((found[1] + found[2] + found[3] + "0")[:3]) // They are digits.
	return version
}

func convert(source *draft.Source, project *tree.Element) (*draft.Draft, error) {
	if project.At("Root") == nil {
		return nil, errors.New("it has no Root element, so it holds no effect")
	}
	c := &conversion{draft: draft.New(source), project: project, version: toolVersion(project.Text("ToolVersion"))}
	root := &node{Element: project.At("Root"), timing: timing{lasts: exactly(forever)}}
	if countNodes(root.Element) > limits.Emitters {
		return nil, fmt.Errorf("it has more than %d nodes, the most that are imported", limits.Emitters)
	}
	c.readChildren(root)
	c.setDuration(root)
	for _, n := range root.children {
		c.addNode(n, nil)
	}
	if len(c.rows) > limits.Emitters {
		return nil, fmt.Errorf("its nodes need more than %d emitters, the most for one effect", limits.Emitters)
	}
	c.writeRows()
	c.writeReport()
	if len(c.rows) == 0 {
		c.draft.Note(draft.LeftOut, "Root", "no node is drawn, so the effect is empty")
	}
	return c.draft, nil
}

func countNodes(e *tree.Element) (count int) {
	for _, child := range e.At("Children").List() {
		count += 1 + countNodes(child)
	}
	return count
}

// writeRows adds the emitters in the order that Effekseer draws them, and then names their children.
func (c *conversion) writeRows() {
	slices.SortStableFunc(c.rows, func(a, b *row) int { return cmp.Compare(a.priority, b.priority) })
	for _, r := range c.rows {
		r.dropUnusedTurn()
		// A slash would make the name a path through groups.
		r.Name = strings.ReplaceAll(r.Name, "/", "-")
		r.Name = string(c.draft.Add(r.Emitter))
	}
	for i, r := range c.rows {
		for k, child := range r.children {
			c.draft.Effect.Emitters[i].SubEmitters[k].Emitter = effect.EmitterName(child.Name)
		}
	}
}
