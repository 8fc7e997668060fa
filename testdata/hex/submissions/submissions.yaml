# A mistake can also make the search slow on a large case. Some case must still catch it with a wrong answer.
wrong_answer:
  permitted: [AC, WA, TLE]
  required: [WA]
