package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
)

// A peer is another program, which times a round for each line that it is sent.
type peer struct {
	command    *exec.Cmd
	requests   io.WriteCloser
	answers    *bufio.Scanner
	complaints bytes.Buffer
	// failure, once set, is the answer to every round.
	failure error
}

// startPeer returns once the peer is warm, so that its start disturbs no other timing.
func startPeer(live int, program string, arguments ...string) *peer {
	p := &peer{command: exec.Command(program, arguments...)}
	p.command.Env = append(os.Environ(), "LIVE="+strconv.Itoa(live))
	p.command.Stderr = &p.complaints
	p.failure = p.start()
	if p.failure == nil {
		_, p.failure = p.round()
	}
	return p
}

func (p *peer) start() error {
	output, err := p.command.StdoutPipe()
	if err != nil {
		return err
	}
	p.answers = bufio.NewScanner(output)
	p.requests, err = p.command.StdinPipe()
	if err != nil {
		return err
	}
	return p.command.Start()
}

func (p *peer) round() (float64, error) {
	if p.failure != nil {
		return 0, p.failure
	}
	_, _ = io.WriteString(p.requests, "\n") // A peer that has gone gives no answer either.
	var chatter []string
	for p.answers.Scan() {
		if ns, err := strconv.ParseFloat(p.answers.Text(), 64); err == nil {
			return ns, nil
		}
		chatter = append(chatter, p.answers.Text())
	}
	p.stop()
	said := strings.TrimSpace(p.complaints.String() + strings.Join(chatter, "\n"))
	p.failure = fmt.Errorf("it gave no figure (%v): %s", p.command.ProcessState, said)
	return 0, p.failure
}

func (p *peer) stop() {
	if p.command.Process != nil && p.command.ProcessState == nil {
		_ = p.requests.Close()
		_ = p.command.Wait() // Its figures are in, so how it ends is of no account.
	}
}
