package effekseer

import (
	"regexp"
	"strconv"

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
	looks   looks
}

// A node is one of the source's tree.
type node struct {
	*tree.Element
	name     string
	parent   *node
	children []*node
	// life is the mean of its particles' Life, in frames.
	life float64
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
	c := &conversion{draft: draft.New(source), project: project, version: toolVersion(project.Text("ToolVersion"))}
	c.addChildren(&node{Element: project.At("Root")})
	c.writeReport()
	return c.draft, nil
}

func (c *conversion) addChildren(parent *node) {
	for _, element := range parent.At("Children").List() {
		n := &node{Element: element, name: element.Text("Name"), parent: parent}
		low, high := n.Random("CommonValues/Life", 100)
		n.life = (low + high) / 2
		parent.children = append(parent.children, n)
		e := effect.NewEmitter(n.name)
		e.Bursts = []effect.Burst{{Count: effect.Constant(1), Cycles: 1}}
		e.Lifetime = effect.Number{Min: low / fps, Max: high / fps}
		c.look(n, &e)
		c.draft.Add(e)
		c.noteUnread(n)
		c.addChildren(n)
	}
}
