"""A wrong solution to first_heap.py: it counts all heaps of one stone."""

for _ in range(int(input())):
    n = int(input())
    ones = input().split().count("1")
    print("First" if (ones % 2 == 1) == (ones == n) else "Second")
