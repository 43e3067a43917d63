package pack

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/serial"
)

var sourcePrefab = regexp.MustCompile(`m_SourcePrefab: \{fileID: -?\d+,\s+guid: ([0-9a-fA-F]{32})`)

// Effects lists the prefabs that have a particle system, of their own or in a nested prefab. Binary ones
// are among them, so that they are refused by name.
func (p *Package) Effects() []Prefab {
	prefabs := p.Prefabs()
	users := map[string][]string{}
	var waiting []string
	for _, prefab := range prefabs {
		if bytes.Contains(prefab.Data, []byte("--- !u!198 ")) || !serial.IsText(prefab.Data) && bytes.Contains(prefab.Data, []byte("ParticleSystem")) {
			waiting = append(waiting, prefab.GUID)
		}
		for _, found := range sourcePrefab.FindAllSubmatch(prefab.Data, -1) {
			source := strings.ToLower(string(found[1]))
			users[source] = append(users[source], prefab.GUID)
		}
	}
	isEffect := map[string]bool{}
	for ; len(waiting) > 0; waiting = waiting[1:] {
		if guid := waiting[0]; !isEffect[guid] {
			isEffect[guid] = true
			waiting = append(waiting, users[guid]...)
		}
	}
	return slices.DeleteFunc(prefabs, func(prefab Prefab) bool { return !isEffect[prefab.GUID] })
}
