// LeetCode's solutions name no namespace.
#include "stand-ins/bits/stdc++.h"
using namespace std;
