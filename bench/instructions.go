package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/playback"
)

const (
	// QEMU logs every block that runs, so the effect is a tenth of its size and the frames are few.
	tracedScale  = 0.1
	tracedFrames = 12
	// endOfPhase is the symbol that cuts the log into phases.
	endOfPhase = "main.endPhase"
)

//go:noinline
func endPhase() {}

// playTraced is what runs under QEMU. It prints how many particles it took through a step and a frame.
func playTraced() {
	runtime.LockOSThread()
	engine.SetWorkers(1)
	opened := load("steady-100k", tracedScale)
	fx := opened.File.Effect
	fx.Prewarm = fx.Emitters[0].Lifetime.Max // The least that gives a steady state.
	program, _ := playback.Compile(fx, opened.Assets)
	camera, _ := playback.Camera(fx)
	instance := program.Play()
	for range 2 { // Buffers grow.
		instance.Advance(step)
		instance.Frame(camera)
	}
	runtime.GC()
	endPhase()
	for range tracedFrames {
		instance.Advance(step)
		endPhase()
		instance.Frame(camera)
		endPhase()
	}
	fmt.Println(tracedFrames * instance.Total())
}

// countInstructions prints how many each particle takes on arm64, with NEON and without.
func countInstructions() error {
	folder, err := os.MkdirTemp("", "fxeditor-bench")
	if err != nil {
		return err
	}
	neon, neonErr := trace(folder, "")
	portable, portableErr := trace(folder, "purego")
	if err := errors.Join(neonErr, portableErr, os.RemoveAll(folder)); err != nil {
		return err
	}
	fmt.Println("| instructions for each particle | portable | NEON | ratio |\n|---|---|---|---|")
	row := func(name string, portable, neon float64) {
		fmt.Printf("| %s | %.1f | %.1f | %.1f× |\n", name, portable, neon, portable/neon)
	}
	row("step", portable.step, neon.step)
	row("buffers", portable.buffers, neon.buffers)
	row("both", portable.step+portable.buffers, neon.step+neon.buffers)
	return nil
}

type instructions struct{ step, buffers float64 }

// trace builds this program for arm64, and runs playTraced under QEMU.
func trace(folder, tags string) (each instructions, err error) {
	program := filepath.Join(folder, "bench")
	build := exec.Command("go", "build", "-tags", tags, "-o", program, "./bench")
	build.Env = append(os.Environ(), "GOOS=linux", "GOARCH=arm64", "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		return each, fmt.Errorf("%w: %s", err, output)
	}
	emulator, err := exec.LookPath("qemu-aarch64-static")
	if err != nil {
		emulator = "qemu-aarch64"
	}
	qemu := exec.Command(emulator, "-d", "in_asm,exec,nochain", program, "-traced")
	qemu.Env = []string{"GOMAXPROCS=1", "GODEBUG=asyncpreemptoff=1"}
	var printed strings.Builder
	qemu.Stdout = &printed
	log, err := qemu.StderrPipe()
	if err != nil {
		return each, err
	}
	if err := qemu.Start(); err != nil {
		return each, err
	}
	phases, readErr := countPhases(unhurried{log})
	if readErr != nil {
		_ = qemu.Process.Kill() // It would wait for its log to be read.
	}
	if err := errors.Join(readErr, qemu.Wait()); err != nil {
		return each, err
	}
	particles, err := strconv.ParseFloat(strings.TrimSpace(printed.String()), 64)
	if err != nil || len(phases) != 2*tracedFrames || phases[0] == 0 {
		return each, fmt.Errorf("%s gave no log of instructions that can be read", emulator)
	}
	for frame := range tracedFrames {
		each.step += float64(phases[2*frame]) / particles
		each.buffers += float64(phases[2*frame+1]) / particles
	}
	return each, nil
}

// An unhurried reader lets a pipe fill. QEMU writes a line at a time, and waking for each costs more than all the rest.
type unhurried struct{ io.Reader }

func (r unhurried) Read(into []byte) (int, error) {
	count, err := r.Reader.Read(into)
	if count < 4096 {
		time.Sleep(200 * time.Microsecond)
	}
	return count, err
}

// countPhases reads QEMU's log, which lists a block's instructions when it is translated and names the block
// each time that it runs. It counts those that the thread of endPhase runs from each call of it to the next.
func countPhases(log io.Reader) (phases []int, err error) {
	lengths := map[uint64]int{}
	var listed uint64 // The address of the block that is being listed.
	var thread []byte
	count := 0
	lines := bufio.NewScanner(log)
	lines.Buffer(make([]byte, 1<<16), 1<<20)
	for lines.Scan() {
		line := lines.Bytes()
		switch {
		case bytes.HasPrefix(line, []byte("IN:")):
			listed = 0
		case bytes.HasPrefix(line, []byte("0x")):
			if listed == 0 {
				listed = hexadecimal(line[2:], ':')
				lengths[listed] = 0
			}
			lengths[listed]++
		case bytes.HasSuffix(line, []byte("] "+endOfPhase)):
			if thread != nil {
				phases = append(phases, count)
			}
			thread = bytes.Clone(line[:bytes.IndexByte(line, ':')+1])
			count = 0
		case thread != nil && bytes.HasPrefix(line, thread):
			_, address, _ := bytes.Cut(line, []byte("/"))
			count += lengths[hexadecimal(address, '/')]
		}
	}
	return phases, lines.Err()
}

// hexadecimal reads the number before a separator, or gives 0.
func hexadecimal(text []byte, separator byte) uint64 {
	digits, _, _ := bytes.Cut(text, []byte{separator})
	number, _ := strconv.ParseUint(string(digits), 16, 64)
	return number
}
