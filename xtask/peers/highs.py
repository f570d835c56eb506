"""Solves a linear program with the simplex method of HiGHS, and prints its optimum."""

import sys

import highspy


def main(path: str) -> None:
    solver = highspy.Highs()
    solver.setOptionValue("output_flag", False)
    solver.setOptionValue("solver", "simplex")
    solver.readModel(path)
    solver.run()
    print(solver.getObjectiveValue())


if __name__ == "__main__":
    main(sys.argv[1])
