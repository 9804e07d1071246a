package suite

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"handkata/driver/wire"
)

const (
	planFile = "handkata.plan" // a list with each program's file, folder and units
	maxGames = 1_000_000       // of one process
)

// unit is a test function, with all of its subtests.
type unit struct {
	id, file, name string
}

// program has the tests of one package.
type program struct {
	path, folder string
	units        []unit
}

var (
	requests  = bufio.NewReader(os.Stdin)
	processes int
)

func supervise() {
	programs := readPlan()
	fmt.Println("started\nready")
	for {
		request, err := requests.ReadString('\n')
		if err != nil {
			return
		}
		fields := wire.Read(request)
		isOnly, listed := fields[0] == "only", fields[1].([]any)
		for _, each := range programs {
			isLeftOut := func(u unit) bool { return slices.Contains(listed, any(u.id)) != isOnly }
			waiting := slices.DeleteFunc(slices.Clone(each.units), isLeftOut)
			for len(waiting) > 0 {
				waiting = each.run(waiting)
			}
		}
		fmt.Println("done")
	}
}

func readPlan() (programs []program) {
	plan := must(os.ReadFile(planFile))
	for _, listed := range wire.Read(string(plan))[0].([]any) {
		fields := listed.([]any)
		each := program{path: must(filepath.Abs(fields[0].(string))), folder: fields[1].(string)}
		for _, pair := range fields[2].([]any) {
			file, name := pair.([]any)[0].(string), pair.([]any)[1].(string)
			each.units = append(each.units, unit{each.folder + "/" + name, file, name})
		}
		os.Chmod(each.path, 0o755)
		programs = append(programs, each)
	}
	return programs
}

// run starts the program once. A panic ends it, so it returns the units that have yet to run.
func (p program) run(units []unit) []unit {
	var names []string
	for _, each := range units {
		names = append(names, each.name)
	}
	chosen := "-test.run=^(" + strings.Join(names, "|") + ")$"
	command := exec.Command(p.path, chosen, "-test.v=test2json", "-test.parallel=1")
	command.Dir = p.folder
	command.Env = append(os.Environ(), fmt.Sprint(gamesVariable, "=", processes*maxGames))
	processes++
	replies, output := must(command.StdinPipe()), must(command.StdoutPipe())
	command.Stderr = command.Stdout
	must(0, command.Start())

	f := follower{units: units, waiting: slices.Clone(units)}
	for lines := bufio.NewReader(output); ; {
		line, err := lines.ReadString('\n')
		if call := f.read(strings.TrimSuffix(line, "\n")); call != "" {
			fmt.Println(call)
			fmt.Fprint(replies, must(requests.ReadString('\n')))
		}
		if err != nil {
			break
		}
	}
	command.Wait()
	if !f.finish() {
		endLike(command.ProcessState)
	}
	if len(f.waiting) == len(units) {
		f.giveUp(command.ProcessState.String())
	}
	return f.waiting
}

// endLike ends the supervisor as a test has ended its program. The grader blames that test.
func endLike(state *os.ProcessState) {
	if state.String() == "signal: killed" {
		must(os.FindProcess(os.Getpid())).Kill()
	}
	os.Exit(max(state.ExitCode(), 0))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
