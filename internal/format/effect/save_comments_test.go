package effect

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/decl"
)

func TestCommentsStayWithWhatTheyDescribe(t *testing.T) {
	const (
		a     = "emitters[0]."
		open  = "# header\nemitters: [ # all\n"
		alpha = "  # above alpha\n  {name: alpha, rate: 30},   # alpha\n"
		beta  = "  # above beta\n  {name: beta, rate: 20},    # beta\n"
		gamma = "  # above gamma\n  {name: gamma, rate: 10}    # gamma\n"
		shut  = "  # the end\n]\n# footer\n"
		flow  = open + alpha + beta + gamma + shut
	)
	last := func(item string) string { return strings.Replace(item, "},", "}", 1) }
	notLast := func(item string) string { return strings.Replace(item, "}", "},", 1) }
	for _, c := range []struct {
		name, text string
		edit       edit
		want       string
	}{
		{"the middle goes", flow, arrange[Emitter]("emitters", []int{0, 2}), open + alpha + gamma + shut},
		{"the first goes", flow, arrange[Emitter]("emitters", []int{1, 2}), open + beta + gamma + shut},
		{"the last goes", flow, arrange[Emitter]("emitters", []int{0, 1}), open + alpha + last(beta) + shut},
		{"all go", flow, arrange[Emitter]("emitters", nil), open + shut},
		{"the last comes first", flow, arrange[Emitter]("emitters", []int{2, 0, 1}), open + notLast(gamma) + alpha + last(beta) + shut},
		{"one is added", flow, arrange("emitters", []int{0, 1, 2}, NewEmitter("d")), open + alpha + beta + notLast(gamma) + "  {name: d}\n" + shut},
		{
			"the last comment follows the bracket", withEmitter("bursts: [{count: 2}, # two", "         {count: 3}] # three"),
			arrange[Burst](a+"bursts", []int{1, 0}), withEmitter("bursts: [{count: 3}, # three", "         {count: 2} # two", "         ]"),
		},
		{
			"commas come first", withEmitter("bursts: [", "    {count: 2} # two", "  , {count: 3} # three", "]"),
			arrange[Burst](a+"bursts", []int{1, 0}), withEmitter("bursts: [", "    {count: 3}, # three", "    {count: 2} # two", "]"),
		},
		{
			"a key is added in braces", withEmitter("gravity: {", "  x: 1, # wind", "  y: 2 # lift", "}"),
			set(a+"gravity", Vector{X: Constant(1), Y: Constant(2), Z: Constant(3)}), withEmitter("gravity: {", "  x: 1, # wind", "  y: 2, # lift", "  z: 3", "}"),
		},
		{
			"a key goes from braces", withEmitter("gravity: {", "  x: 1, # wind", "  y: 2,", "  z: 3 # depth", "}"),
			set(a+"gravity", Vector{X: Constant(1)}), withEmitter("gravity: {", "  x: 1, # wind", "  z: 0 # depth", "}"),
		},
		{
			"a default with a comment above stays", withEmitter("# why", "rate: 1", "drag: 2"),
			set(a+"rate", Constant(0)), withEmitter("# why", "rate: 0", "drag: 2"),
		},
		{
			"a new first key goes above a comment", withEmitter("gravity:", "  # lift", "  y: 2"),
			set(a+"gravity", Vector{X: Constant(1), Y: Constant(2)}), withEmitter("gravity:", "  x: 1", "  # lift", "  y: 2"),
		},
		{
			"a value changes its form", withEmitter("speed:", "  - 1 # least", "  - 2 # most"),
			set(a+"speed", Constant(3)), withEmitter("# least", "# most", "speed: 3"),
		},
		{
			"plain values become keys", withEmitter("opacityOverLife:", "  - 0 # start", "  - 1 # end"),
			set(a+"opacityOverLife", curves.Curve{Keys: []curves.Key{{Time: 0}, {Time: 0.25, Value: 2}, {Time: 1, Value: 1}}}),
			withEmitter("opacityOverLife:", "  - [0, 0] # start", "  - [0.25, 2]", "  - [1, 1] # end"),
		},
		{
			"an emptied list takes its items' comments", withEmitter("bursts: # all", "  # above", "  - {count: 2} # two", "    # below", "rate: 1"),
			arrange[Burst](a+"bursts", nil), withEmitter("bursts: [] # all", "rate: 1"),
		},
		{
			"one goes and the next is changed", withEmitter("bursts:", "- {time: 1, count: 2} # two", "- {time: 2, count: 3} # three"),
			both(arrange[Burst](a+"bursts", []int{1}), set(a+"bursts[0].count", Constant(4))), withEmitter("bursts:", "- {time: 2, count: 4} # three"),
		},
		{
			"a colour goes", withEmitter("palette:", `- "#ff0000" # red`, `- "#00ff00" # green`, `- "#0000ff" # blue`),
			func(fx *Effect) *Effect { return decl.With(fx, a+"palette", fx.Emitters[0].Palette[1:]) },
			withEmitter("palette:", `- "#00ff00" # green`, `- "#0000ff" # blue`),
		},
	} {
		for _, newline := range []string{"\n", "\r\n"} {
			file := mustParse(t, strings.ReplaceAll(c.text, "\n", newline))
			saved, err := file.Rewritten("", c.edit(file.Effect))
			if err != nil {
				t.Fatalf("%s: %v", c.name, err)
			}
			if want := strings.ReplaceAll(c.want, "\n", newline); saved.text != want || saved.LostComments() {
				t.Errorf("%s: lost is %v; saved\n%s\nwant\n%s", c.name, saved.LostComments(), saved.text, want)
			}
		}
	}
}

// A labelled is the effect or a list item, with the label that its comments carry. A new item has none.
type labelled struct {
	label string
	lists map[string][]*labelled
}

func (l *labelled) unlabelledCopy() *labelled {
	twin := &labelled{lists: map[string][]*labelled{}}
	for key, items := range l.lists {
		for _, item := range items {
			twin.lists[key] = append(twin.lists[key], item.unlabelledCopy())
		}
	}
	return twin
}

// commentedLists has each list, with the first two keys of its items. Tests edit the second.
var commentedLists = map[string]struct{ first, second string }{
	"parameters": {"name: p%d", "max"}, "exports": {"name: x%d", "fps"}, "emitters": {"name: e%d", "rate"},
	"bursts": {"time: %d", "count"}, "forces": {"frequency: %d", "strength"}, "colliders": {"margin: %d", "radius"},
}

type commentWriter struct {
	random *rand.Rand
	count  int
	lines  []string
}

// list writes a list with comments above and beside each item, dashed or in brackets.
func (w *commentWriter) list(parent *labelled, key, indent string, inFlow bool) {
	flow := inFlow || w.random.IntN(2) == 0
	add := func(format string, args ...any) { w.lines = append(w.lines, indent+fmt.Sprintf(format, args...)) }
	dash := "- "
	if flow {
		dash = ""
		add("%s: [", key)
	} else {
		add("%s:", key)
	}
	for left := 1 + w.random.IntN(3); left > 0; left-- {
		w.count++
		item := &labelled{label: fmt.Sprint("L", w.count), lists: map[string][]*labelled{}}
		parent.lists[key] = append(parent.lists[key], item)
		first := fmt.Sprintf(commentedLists[key].first, w.count+1)
		second := fmt.Sprintf("%s: %d", commentedLists[key].second, w.count+1)
		comma := ""
		if flow && (left > 1 || w.random.IntN(2) == 0) {
			comma = ","
		}
		add("  # above %s", item.label)
		switch {
		case key != "emitters" && (flow || w.random.IntN(2) == 0):
			add("  %s{%s, %s}%s # beside %s", dash, first, second, comma, item.label)
			continue
		case flow:
			add("  {%s, # beside %s", first, item.label)
			add("    %s,", second)
		default:
			add("  - %s # beside %s", first, item.label)
			add("    %s", second)
		}
		if key == "emitters" {
			for _, inner := range []string{"bursts", "forces", "colliders"} {
				w.list(item, inner, indent+"    ", flow)
			}
		}
		if flow {
			add("  }%s", comma)
		}
	}
	if inFlow {
		add("],")
	} else if flow {
		add("]")
	}
}

// eachList visits the lists in an order that does not vary.
func (l *labelled) eachList(at decl.Path, visit func(owner *labelled, key string, list decl.Path)) {
	for _, key := range []string{"parameters", "emitters", "exports", "bursts", "forces", "colliders"} {
		if len(l.lists[key]) > 0 {
			visit(l, key, at.Key(key))
		}
		for i, item := range l.lists[key] {
			item.eachList(at.Key(key).Index(i), visit)
		}
	}
}

// editOnce deletes, moves, duplicates, renames or changes one item, in fx and in its labels alike.
func editOnce(random *rand.Rand, fx *Effect, labels *labelled, serial int) *Effect {
	var edits []func() *Effect
	labels.eachList("", func(owner *labelled, key string, list decl.Path) {
		edits = append(edits, func() *Effect {
			s, value, _ := decl.Find(fx, list)
			items := owner.lists[key]
			i := random.IntN(len(items))
			order := make([]int, len(items))
			for n := range order {
				order[n] = n
			}
			rename := func(fx *Effect, i int) *Effect {
				if s.Field("name") == nil {
					return fx
				}
				return decl.With(fx, list.Index(i).Key("name"), fmt.Sprint("n", serial))
			}
			change := func(fx *Effect, i int) *Effect {
				at := list.Index(i).Key(commentedLists[key].second)
				if key == "parameters" || key == "exports" {
					return decl.With(fx, at, float64(500+serial))
				}
				return decl.With(fx, at, Constant(float64(500+serial)))
			}
			duplicated := false
			switch random.IntN(5) {
			case 0:
				return change(fx, i)
			case 1:
				return rename(fx, i)
			case 2:
				order = slices.Delete(order, i, i+1)
			case 3:
				order = slices.Insert(slices.Delete(order, i, i+1), random.IntN(len(items)), i)
			case 4:
				order = slices.Insert(order, i, i)
				duplicated = true
			}
			arranged := reflect.Zero(value.Type())
			owner.lists[key] = nil
			for _, from := range order {
				arranged = reflect.Append(arranged, value.Index(from))
				owner.lists[key] = append(owner.lists[key], items[from])
			}
			edited := decl.WithValue(fx, list, arranged)
			if duplicated {
				owner.lists[key][i+1] = items[i].unlabelledCopy()
				return change(rename(edited, i+1), i+1)
			}
			return edited
		})
	})
	if len(edits) == 0 {
		return fx
	}
	return edits[random.IntN(len(edits))]()
}

var labelComment = regexp.MustCompile(`# (above|beside) L\d+`)

func TestCommentsStayWithTheirItemsUnderRandomEdits(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 1))
		labels := &labelled{lists: map[string][]*labelled{}}
		w := commentWriter{random: random}
		for _, key := range []string{"parameters", "emitters", "exports"} {
			w.list(labels, key, "", false)
		}
		file := mustParse(t, strings.Join(w.lines, "\n")+"\n")
		history := []*Effect{file.Effect}
		for serial := range 1 + random.IntN(15) {
			history = append(history, editOnce(random, history[serial], labels, serial))
		}
		edited := history[len(history)-1]
		saved, err := file.Rewritten("", edited, history...)
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		reopened := mustParse(t, saved.text)
		requireSame(t, reopened.Effect, edited)

		// Each item's line, as the reader finds it, has the item's own comments or none.
		lines := strings.Split(saved.text, "\n")
		kept := 0
		labels.eachList("", func(owner *labelled, key string, list decl.Path) {
			for i, item := range owner.lists[key] {
				line := reopened.places[list.Index(i)].line
				above := lines[line-2]
				beside := lines[line-1]
				ok := !strings.Contains(above, "# above") && !strings.Contains(beside, "#")
				if item.label != "" {
					ok = strings.HasSuffix(above, "# above "+item.label) && strings.HasSuffix(beside, "# beside "+item.label)
					kept += 2
				}
				if !ok {
					t.Fatalf("seed %d: %s should have the label %q in\n%s\nwhich was\n%s", seed, list.Index(i), item.label, saved.text, file.text)
				}
			}
		})
		if found := len(labelComment.FindAllString(saved.text, -1)); found != kept || saved.LostComments() {
			t.Fatalf("seed %d: %d comments, want %d; lost is %v, in\n%s", seed, found, kept, saved.LostComments(), saved.text)
		}
	}
}

func TestAVastFileKeepsItsCommentsThroughSeveralEdits(t *testing.T) {
	var text, curve strings.Builder
	for k := range 200 {
		fmt.Fprintf(&curve, "[%.4f, %.4f], ", float64(k*k)/(200*200), float64(k)/200)
	}
	text.WriteString("# header\nemitters:\n")
	emitter := func(n int, bursts string) string {
		return fmt.Sprintf("  # emitter %d\n  - name: e%[1]d\n    bursts:\n%s    opacityOverLife: [%s]\n", n, bursts, curve.String())
	}
	const early, late = "      - {time: 0, count: 1} # early\n", "      - {time: 1, count: 2} # late\n"
	for n := range 500 {
		text.WriteString(emitter(n, early+late))
	}
	file := mustParse(t, text.String())
	edited := both(arrange[Burst]("emitters[0].bursts", []int{1, 0}), set("emitters[0].bursts[0].count", Constant(7)))(file.Effect)
	edited = decl.With(edited, "emitters", append(slices.Clone(edited.Emitters[1:]), edited.Emitters[0]))
	want := strings.Replace(text.String(), emitter(0, early+late), "", 1) + emitter(0, strings.Replace(late, "2", "7", 1)+early)
	if got := string(file.Bytes(edited)); got != want {
		t.Errorf("of %d bytes and %d comments, saving left %d and %d", len(want), strings.Count(want, "#"), len(got), strings.Count(got, "#"))
	}
}
