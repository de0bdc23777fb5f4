<template>
  <SudokuWidget :size="4" seed="host" />
  <sliding-puzzle-widget :size="{ rows: 2, cols: 3 }" seed="host" />
  <!-- It has no server here, and says so. -->
  <TeamLeaderboard id="leaderboard" />
</template>
