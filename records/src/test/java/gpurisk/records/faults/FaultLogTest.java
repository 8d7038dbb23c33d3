package gpurisk.records.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gpurisk.records.table.RecordFile;
import gpurisk.records.table.Samples;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FaultLogTest extends Samples {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "node,start,end¶b,2026-04-02 00:00,2026-04-02 06:00¶a,2026-04-01 00:00,2026-04-01"
            + " 03:00¶a,2026-04-04 00:00,",
        "NodeName|TimeStart|TimeEnd|State|Reason¶a|2026-04-01T00:00:00|2026-04-01T03:00:00|DOWN|x¶b|2026-04-02T00:00:00|2026-04-02T06:00:00|DRAIN|y¶a|2026-04-04T00:00:00|Unknown|DOWN|z",
        "host;date;time;downtime¶a;01.04.2026;10:00;180 min¶b;02.04.2026;10:00;6"
            + " h¶a;04.04.2026;10:00;-",
        "time_hours,node,event¶0,a,down¶3,a,up¶24,b,down¶30,b,up¶72,a,down",
        "time,node,repair_hours¶0,a,3¶1,b,6¶3,a,",
        "hour,node,state¶0,a,down¶3,a,idle¶24,b,drained¶30,b,mixed¶72,a,down",
        "time,node,repair_hours¶0,a,3¶1440,b,6¶4320,a,",
        "time,node,repair_hours¶46113,a,3¶46114,b,6¶46116,a,",
        "timestamp,hostname,duration¶1775001600,a,3:00¶1775088000,b,06:00:00¶1775260800,a,"
      })
  void readsTheSameFaultsFromEveryLayout(String text) {
    FaultLog log = FaultLog.read(file(text), 4.0);
    assertThat(log.hours()).containsExactly(new double[] {0, 24, 72}, within(1e-9));
    assertThat(log.nodes()).containsExactly(0, 1, 0);
    assertThat(log.nodeCount()).isEqualTo(2);
    assertThat(log.repairHours()).containsExactly(new double[] {3, 6}, within(1e-9));
    assertThat(log.notes()).isEmpty();
  }

  @Test
  void ticketsMarkedClosedAreFaultsAndNotEnds() {
    FaultLog log =
        FaultLog.read(
            file("date,node,status¶2026-04-01,a,closed¶2026-04-02,b,closed¶2026-04-03,c,open"));
    assertThat(log.hours()).containsExactly(0, 24, 48);
    assertThat(log.repairHours()).isEmpty();
  }

  @Test
  void wordsInACauseDoNotEndFaults() {
    assertThat(
            FaultLog.read(
                    file("node,date,cause¶a,2026-04-01,link down¶a,2026-04-03,failed to come up"))
                .hours())
        .hasSize(2);
  }

  @Test
  void dailyCountsAreNoLog() {
    assertThatThrownBy(() -> FaultLog.read(file("date,failures¶2026-04-01,0¶2026-04-02,3")))
        .hasMessageContaining("a row for each fault");
  }

  @Test
  void anEndWithoutAStartIsCounted() {
    FaultLog log =
        FaultLog.read(file("day,node,event¶1,z,end¶2,a,start¶3,a,end¶4,b,start¶6,b,end"));
    assertThat(log.repairHours()).containsExactly(24, 48);
    assertThat(log.notes()).singleElement().asString().contains("began before the log");
  }

  @ParameterizedTest
  @ValueSource(strings = {"node,start,end¶", "[]"})
  void aLogMayHaveNoFaults(String text) {
    assertThat(FaultLog.read(file(text), 30.0).hours()).isEmpty();
  }

  @Test
  void refusesWhatItCannotKnow() {
    RecordFile numeric = source("time,node¶1,a¶50,b¶90,c");
    assertThatThrownBy(() -> FaultLog.read(numeric, null)).hasMessageContaining("--days");
    assertThatThrownBy(() -> FaultLog.read(numeric, 30.0)).hasMessageContaining("none suits");
    assertThatThrownBy(() -> FaultLog.read(numeric, 80.0)).hasMessageContaining("span 89.0 days");
    assertThatThrownBy(() -> FaultLog.read(numeric, 100.0).requireFleet(numeric, 2))
        .hasMessageContaining("3 different nodes");
    assertThatThrownBy(() -> FaultLog.read(file("node,cause¶a,ECC")))
        .hasMessageContaining("1 \"node\", 2 \"cause\"");
  }

  @Test
  void readsThePublicTrace() {
    FaultLog log = FaultLog.read(published("infinitehbd-faults.json"), 349.0);
    assertThat(log.hours()).hasSize(584);
    assertThat(log.hours()[0]).isCloseTo(3.8955 * 24, within(1e-9));
    assertThat(log.nodeCount()).isEqualTo(231);
    assertThat(DoubleStream.of(log.repairHours()).average().orElseThrow())
        .isCloseTo(132.8, within(0.05));
    assertThat(DoubleStream.of(log.repairHours()).sorted().toArray()[291])
        .isCloseTo(20.4, within(0.1));
  }

  @ParameterizedTest
  @CsvSource({
    "repair_start,repair_end",
    "Repair opened,Repair closed",
    "PROBLEM,RESOLVED",
    "NotReady,Ready",
    "CRITICAL,OK",
    "triggered,resolved",
    "unavailable,available",
    "Asserted,Deasserted",
    "IDLE+DRAIN,IDLE"
  })
  void knowsTheUsualWordsForEvents(String start, String end) {
    FaultLog log =
        FaultLog.read(
            file("hour,node,event¶0,a,%s¶3,a,%s¶9,a,%s¶15,a,%s".formatted(start, end, start, end)));
    assertThat(log.hours()).containsExactly(0, 9);
    assertThat(log.repairHours()).containsExactly(3, 6);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "hour,node,event¶0,a,failed¶1,a,repair started¶3,a,repair completed¶24,b,failed¶30,b,fixed",
        "hour,node,state¶0,a,draining¶0,b,idle¶1,a,drained¶1,b,mixed¶3,a,idle¶3,b,idle¶24,b,down¶25,b,down¶30,b,idle",
        "NodeName|Start|End|Reason¶|2026-01-01T00:00:00|Unknown|Cluster Registered"
            + " TRES¶a|2026-01-02T00:00:00|2026-01-02T01:00:00|ecc¶a|2026-01-02T01:00:00|2026-01-02T03:00:00|rma¶b|2026-01-03T00:00:00|2026-01-03T06:00:00|x",
        "opened_at,closed_at,resolved_at¶2026-01-01 00:00,2026-01-08 00:00,2026-01-01"
            + " 03:00¶2026-01-02 00:00,2026-01-09 00:00,2026-01-02 06:00",
        "node,start,duration¶a,2026-01-01,2h 60m¶b,2026-01-02,0 days 6 hours"
      })
  void countsEachFaultOnceFromItsStartToItsRepair(String text) {
    FaultLog log = FaultLog.read(file(text));
    assertThat(log.hours()).containsExactly(new double[] {0, 24}, within(1e-9));
    assertThat(log.repairHours()).containsExactly(new double[] {3, 6}, within(1e-9));
    assertThat(log.notes()).isEmpty();
  }

  @Test
  void warnsOfAReturnThatMayBeMissing() {
    assertThat(FaultLog.read(file("day,node,state¶0,a,down¶30,a,down¶31,a,up")).warnings())
        .singleElement()
        .asString()
        .contains("line 3", "a row for its return");
  }

  @Test
  void aTicketsStatusIsNotTakenForANodesStateInSilence() {
    assertThat(FaultLog.read(file("day,node,status¶1,a,OK¶2,b,Fixed¶3,c,Down")).hours()).hasSize(3);
    assertThat(FaultLog.read(file("day,node,status¶1,a,OK¶2,b,OK¶3,c,Down")).warnings())
        .singleElement()
        .asString()
        .contains("remove the column");
  }

  @Test
  void warnsOfARowForSeveralNodes() {
    assertThat(FaultLog.read(file("day,nodelist¶1,gpu07¶2,gpu[01-04]")).warnings())
        .singleElement()
        .asString()
        .contains("line 3", "give each a row");
  }

  @Test
  void warnsOfFaultsThatMayCountTwice() {
    assertThat(FaultLog.read(file("hour,node,status¶0,a,0¶3,a,1¶9,a,0¶15,a,1")).warnings())
        .singleElement()
        .asString()
        .contains("\"status\" goes back and forth");
    assertThat(FaultLog.read(file("hour,node¶0,a¶3,b¶3,b")).warnings())
        .singleElement()
        .asString()
        .contains("line 4");
  }
}
